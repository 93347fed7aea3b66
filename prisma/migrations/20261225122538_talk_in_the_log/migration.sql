-- DropIndex
DROP INDEX "Message_tableId_id_key";

-- AlterTable
ALTER TABLE "Message" DROP CONSTRAINT "Message_pkey",
DROP COLUMN "afterSequence",
DROP COLUMN "serial",
ADD CONSTRAINT "Message_pkey" PRIMARY KEY ("tableId", "id");
