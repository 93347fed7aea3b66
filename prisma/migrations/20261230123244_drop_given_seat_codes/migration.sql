-- AlterTable
ALTER TABLE "Participant" DROP COLUMN "seatCodeHash",
DROP COLUMN "seatCodeUntil";
