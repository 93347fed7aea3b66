-- CreateTable
CREATE TABLE "SeatCode" (
    "code" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SeatCode_pkey" PRIMARY KEY ("code")
);

-- CreateIndex
CREATE UNIQUE INDEX "SeatCode_tokenHash_key" ON "SeatCode"("tokenHash");
