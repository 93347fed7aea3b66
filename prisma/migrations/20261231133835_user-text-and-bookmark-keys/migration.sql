ALTER TABLE "Label" RENAME TO "UserText";
ALTER TABLE "UserText" RENAME CONSTRAINT "Label_pkey" TO "UserText_pkey";
ALTER TABLE "UserText" RENAME CONSTRAINT "Label_tableId_fkey" TO "UserText_tableId_fkey";
ALTER TABLE "UserText" RENAME CONSTRAINT "Label_participantId_fkey" TO "UserText_participantId_fkey";
ALTER INDEX "Label_participantId_idx" RENAME TO "UserText_participantId_idx";

-- The app gives these their real keys when it starts: see lib/archive/old-bookmarks.ts.
ALTER TABLE "Bookmark" ADD COLUMN "key" TEXT;
UPDATE "Bookmark" SET "key" = 'old ' || json_build_array("at", "text");
ALTER TABLE "Bookmark" ALTER COLUMN "key" SET NOT NULL,
  DROP CONSTRAINT "Bookmark_pkey",
  ADD CONSTRAINT "Bookmark_pkey" PRIMARY KEY ("tableId", "key");
