-- CreateTable
CREATE TABLE "Scenario" (
    "id" TEXT NOT NULL,
    "instructorId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "draft" JSONB NOT NULL,
    "checked" JSONB,
    "revision" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Scenario_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Scenario_instructorId_idx" ON "Scenario"("instructorId");

-- AddForeignKey
ALTER TABLE "Scenario" ADD CONSTRAINT "Scenario_instructorId_fkey" FOREIGN KEY ("instructorId") REFERENCES "Instructor"("id") ON DELETE CASCADE ON UPDATE CASCADE;
