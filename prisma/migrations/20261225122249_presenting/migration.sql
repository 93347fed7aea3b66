-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "presenting" JSONB;
