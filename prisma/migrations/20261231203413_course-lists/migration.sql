-- The app makes real courses of these headings as it starts: see lib/courses/awaited.ts.
ALTER TABLE "Session" RENAME COLUMN "course" TO "awaitedCourse";

-- AlterTable
ALTER TABLE "Student" ADD COLUMN     "extraTime" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE UNIQUE INDEX "Participant_sessionId_studentId_key" ON "Participant"("sessionId", "studentId");
