-- AlterTable
ALTER TABLE "Import" ADD COLUMN     "takingBeganAt" TIMESTAMP(3);
