-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "importingSince" TIMESTAMPTZ(3);
