-- AlterTable
ALTER TABLE "Activity" ADD COLUMN     "scenarioId" TEXT;

-- AlterTable
ALTER TABLE "Participant" ADD COLUMN     "preparation" JSONB NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "lesson" JSONB;
