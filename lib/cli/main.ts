import { Command } from "commander";
import { dataCommands } from "./data/commands";
import { rosterCommand } from "./roster";
import { simulateCommand } from "./simulate/command";
import { startCommand } from "./start";

const program = new Command("corner-office")
  .description("A facilitator's dashboard for negotiation training")
  .configureOutput({
    // Commander puts "Did you mean …?" on a second line.
    outputError: (text, write) => write(`${text.trim().replaceAll("\n", " ")}\n`),
  });

for (const command of [startCommand, simulateCommand, rosterCommand, ...dataCommands]) {
  program.addCommand(command.copyInheritedSettings(program));
}

await program.parseAsync();
