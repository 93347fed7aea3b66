import { Command } from "commander";
import { caseCommand } from "./case";
import { dataCommands } from "./data/commands";
import { refuseToOverlookData } from "./data/data-folder";
import { rosterCommand } from "./roster";
import { simulateCommand } from "./simulate/command";
import { startCommand } from "./start";

const program = new Command("corner-office")
  .description("A facilitator's dashboard for negotiation training")
  .hook("preAction", (_, command) => refuseToOverlookData(command))
  .configureOutput({
    // Commander puts "Did you mean …?" on a second line.
    outputError: (text, write) => write(`${text.trim().replaceAll("\n", " ")}\n`),
  });

for (const command of [
  startCommand,
  simulateCommand,
  caseCommand,
  rosterCommand,
  ...dataCommands,
]) {
  program.addCommand(command.copyInheritedSettings(program));
}

await program.parseAsync();
