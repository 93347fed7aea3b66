-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "pooled" INTEGER[] DEFAULT ARRAY[]::INTEGER[];
