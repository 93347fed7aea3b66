-- AlterTable
ALTER TABLE "Participant" ADD COLUMN     "guesses" JSONB NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "slidePlans" JSONB NOT NULL DEFAULT '{}';

-- CreateTable
CREATE TABLE "SlidePicture" (
    "id" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "jpeg" TEXT NOT NULL,

    CONSTRAINT "SlidePicture_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "SlidePicture_sessionId_idx" ON "SlidePicture"("sessionId");

-- AddForeignKey
ALTER TABLE "SlidePicture" ADD CONSTRAINT "SlidePicture_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;
