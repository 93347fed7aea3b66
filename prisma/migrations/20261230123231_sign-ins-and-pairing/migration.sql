-- AlterTable
ALTER TABLE "Instructor" ADD COLUMN     "shutOut" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "SignIn" (
    "id" TEXT NOT NULL,
    "instructorId" TEXT NOT NULL,
    "generation" INTEGER NOT NULL,
    "usedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SignIn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Pairing" (
    "id" TEXT NOT NULL,
    "number" TEXT,
    "askedFrom" TEXT NOT NULL,
    "signInId" TEXT,
    "sessionId" TEXT,
    "device" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Pairing_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Pairing_number_key" ON "Pairing"("number");

-- AddForeignKey
ALTER TABLE "SignIn" ADD CONSTRAINT "SignIn_instructorId_fkey" FOREIGN KEY ("instructorId") REFERENCES "Instructor"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pairing" ADD CONSTRAINT "Pairing_signInId_fkey" FOREIGN KEY ("signInId") REFERENCES "SignIn"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pairing" ADD CONSTRAINT "Pairing_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;
