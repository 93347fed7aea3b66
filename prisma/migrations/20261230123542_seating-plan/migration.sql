-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "seatingPlan" JSONB;
