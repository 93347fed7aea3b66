-- AlterTable
ALTER TABLE "Participant" ADD COLUMN     "ready" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "sitsAt" INTEGER;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "asksReady" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "asksTable" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "launchSettings" JSONB;
