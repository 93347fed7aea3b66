-- AlterTable
ALTER TABLE "Participant" ADD COLUMN     "pseudonym" TEXT;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "pseudonyms" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "timeZone" TEXT;
