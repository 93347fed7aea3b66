-- AlterTable
ALTER TABLE "Participant" ADD COLUMN     "attended" BOOLEAN;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "marksReturned" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "reflectionDue" TIMESTAMPTZ(3),
ADD COLUMN     "reflectionInClass" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "reflectionOutOf" INTEGER NOT NULL DEFAULT 10,
ADD COLUMN     "reflectionQuestion" TEXT;

-- CreateTable
CREATE TABLE "Reflection" (
    "id" TEXT NOT NULL,
    "participantId" TEXT NOT NULL,
    "text" TEXT NOT NULL DEFAULT '',
    "revision" INTEGER NOT NULL DEFAULT 0,
    "savedAt" TIMESTAMPTZ(3),
    "textWhenDue" TEXT NOT NULL DEFAULT '',
    "sentAt" TIMESTAMPTZ(3),
    "seatTakenAt" TIMESTAMPTZ(3),
    "mark" DOUBLE PRECISION,
    "comment" TEXT NOT NULL DEFAULT '',
    "markedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Reflection_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PooledRatings" (
    "studentId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "surveys" TIMESTAMPTZ(3)[],
    "participantIds" TEXT[],
    "raters" INTEGER NOT NULL,
    "means" JSONB,

    CONSTRAINT "PooledRatings_pkey" PRIMARY KEY ("studentId","number")
);

-- CreateIndex
CREATE UNIQUE INDEX "Reflection_participantId_key" ON "Reflection"("participantId");

-- AddForeignKey
ALTER TABLE "Reflection" ADD CONSTRAINT "Reflection_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PooledRatings" ADD CONSTRAINT "PooledRatings_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;
