-- AlterTable
ALTER TABLE "Participant" ADD COLUMN     "surveys" JSONB[] DEFAULT ARRAY[]::JSONB[];

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "askedQuestions" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "releasedReports" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- CreateTable
CREATE TABLE "SurveyQuestion" (
    "id" TEXT NOT NULL,
    "serial" SERIAL NOT NULL,
    "sessionId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "SurveyQuestion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SurveyResponse" (
    "tableId" TEXT NOT NULL,
    "participantId" TEXT NOT NULL,
    "answers" JSONB NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SurveyResponse_pkey" PRIMARY KEY ("tableId","participantId")
);

-- CreateTable
CREATE TABLE "PersonalReport" (
    "token" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "participantId" TEXT NOT NULL,
    "raters" INTEGER NOT NULL DEFAULT 0,
    "ratings" JSONB,

    CONSTRAINT "PersonalReport_pkey" PRIMARY KEY ("token")
);

-- CreateIndex
CREATE INDEX "SurveyQuestion_sessionId_idx" ON "SurveyQuestion"("sessionId");

-- CreateIndex
CREATE INDEX "SurveyResponse_participantId_idx" ON "SurveyResponse"("participantId");

-- CreateIndex
CREATE INDEX "PersonalReport_participantId_idx" ON "PersonalReport"("participantId");

-- CreateIndex
CREATE UNIQUE INDEX "PersonalReport_tableId_participantId_key" ON "PersonalReport"("tableId", "participantId");

-- AddForeignKey
ALTER TABLE "SurveyQuestion" ADD CONSTRAINT "SurveyQuestion_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SurveyResponse" ADD CONSTRAINT "SurveyResponse_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SurveyResponse" ADD CONSTRAINT "SurveyResponse_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PersonalReport" ADD CONSTRAINT "PersonalReport_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PersonalReport" ADD CONSTRAINT "PersonalReport_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE CASCADE ON UPDATE CASCADE;
