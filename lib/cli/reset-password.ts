import { Command } from "commander";
import { projectPath } from "@/lib/db/project-path.js";

export const resetPasswordCommand = new Command("reset-password")
  .description("give an account a new password, and print it")
  .argument("<email>", "the account's e-mail address")
  .option(
    "--data <folder>",
    "where the data is kept, unless DATABASE_URL is set",
    projectPath("data"),
  )
  .action(async (email: string, { data }: { data: string }) => {
    const { resetAndPrint } = await import("./reset");
    await resetAndPrint(email, data);
  });
