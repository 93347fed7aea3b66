-- AlterTable
ALTER TABLE "Participant" ADD COLUMN     "consent" BOOLEAN,
ADD COLUMN     "erased" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "consentTerms" TEXT;
