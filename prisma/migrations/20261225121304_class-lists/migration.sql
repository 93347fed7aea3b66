-- AlterTable
ALTER TABLE "Participant" ADD COLUMN     "email" TEXT,
ADD COLUMN     "extraTime" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "group" TEXT;
