-- AlterTable
ALTER TABLE "Participant" ADD COLUMN     "listedName" TEXT,
ADD COLUMN     "released" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "removed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "seatCodeHash" TEXT,
ADD COLUMN     "seatCodeUntil" TIMESTAMPTZ(3),
ALTER COLUMN "tokenHash" DROP NOT NULL;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "adapter" TEXT,
ADD COLUMN     "locked" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "publicUrl" TEXT,
ADD COLUMN     "reachedAt" TIMESTAMPTZ(3),
ADD COLUMN     "reachedHost" TEXT;
