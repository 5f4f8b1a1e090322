-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "notice" TEXT;

-- AlterTable
ALTER TABLE "Night" ADD COLUMN     "partyId" TEXT;

-- CreateTable
CREATE TABLE "Receipt" (
    "id" TEXT NOT NULL,
    "answer" TEXT NOT NULL,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("id")
);
