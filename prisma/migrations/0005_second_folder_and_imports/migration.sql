-- AlterTable
ALTER TABLE "Installation" ADD COLUMN     "secondBackupFolder" TEXT;

-- AlterTable
ALTER TABLE "Campaign" ADD COLUMN     "importing" BOOLEAN NOT NULL DEFAULT false;
