import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { isRefusal } from "@/lib/refusal";

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** `root` is the package's folder. Each command loads only its own code, so that `roll` opens no database. */
export async function main(root: string): Promise<void> {
  const { version, description } = JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as Record<
    string,
    string
  >;
  const program = new Command("tableside")
    .description(`${description}. With no command, it serves the app.`)
    .version(version!)
    .enablePositionalOptions();
  // The folder may be named before the command or after it.
  const withFolder = <Options>(options: Options): Options => ({ dataDir: program.opts().dataDir, ...options });
  const json = new Option("--json", "print JSON alone");
  const dataDir = new Option("--data-dir <folder>", "where backups live, and the database unless DATABASE_URL is set");
  const seed = new Option("--seed <text>", "make the dice repeatable");

  program
    .option("--port <number>", "the port to serve on", wholeNumber(0, 65_535), 4620)
    .option("--host <address>", "the address to listen on", "0.0.0.0")
    .addOption(dataDir)
    .option("--public-url <url>", "the address that people use, when it is not this machine's own")
    .option("--trust-proxy", "believe the X-Forwarded headers of a reverse proxy")
    .option("--no-open", "do not open a browser")
    .addOption(json)
    .addOption(new Option("--dev").hideHelp())
    .allowExcessArguments()
    .action(async (options) => {
      if (program.args.length > 0) program.error(`There is no command "${program.args[0]}". Try tableside --help.`);
      await (await import("./serve")).serve(root, options);
    });

  program
    .command("play")
    .description("Run a fight script in memory, and print its log")
    .argument("<file>", "lines of the command language, or - for standard input")
    .addOption(new Option("--as <audience>", "whose view to print").choices(["referee", "players"]).default("referee"))
    .addOption(seed)
    .addOption(json)
    .allowExcessArguments(false)
    .action(async (file, options) => (await import("./play")).play(file, options));

  program
    .command("roll")
    .description("Roll dice, or count their exact odds")
    .argument("<dice...>", "such as 4d6kh3 or 1d20+5")
    .option("--odds", "print the odds instead of rolling")
    .addOption(seed)
    .addOption(json)
    .action(async (dice: string[], options) => (await import("./roll")).roll(dice.join(" "), options));

  program
    .command("treasure")
    .description("Roll hoards of a treasure type")
    .argument("<type>", "from 1 to 9", wholeNumber(1, 9))
    .option("--times <number>", "how many hoards", wholeNumber(1, 1_000_000), 1)
    .option("--something", "roll each again until it holds something")
    .addOption(seed)
    .addOption(json)
    .allowExcessArguments(false)
    .action(async (type, options) => (await import("./treasure")).treasure(type, options));

  program
    .command("catalogue")
    .description("List what characters are built from, and how far each is automated")
    .argument("<ruleset>", "such as archmage")
    .addOption(json)
    .allowExcessArguments(false)
    .action(async (ruleset, options) => (await import("./catalogue")).catalogue(ruleset, options));

  program
    .command("forecast")
    .description("Play out the fight that a script sets up, many times")
    .argument("<file>", "lines of the command language, or - for standard input")
    .option("--fights <number>", "how many", wholeNumber(1, 10_000_000), 10_000)
    .option("--threads <number>", "by default, all the cores but one", wholeNumber(1, 64))
    .addOption(
      new Option("--tactics <kind>", "whom each side attacks").choices(["focused", "spread"]).default("focused"),
    )
    .addOption(seed)
    .addOption(json)
    .allowExcessArguments(false)
    .action(async (file, options) => (await import("./forecast")).forecast(root, file, options));
  program
    .command("import")
    .description("Bring in creatures, characters, encounters or a campaign")
    .argument("<paths...>", "files, folders or zips, or - for standard input")
    .option("--dry-run", "say what would be imported, and open no database")
    .option("--campaign <name>", "where characters and encounters go")
    .option("--ruleset <name>", "the game that spreadsheets are for")
    .addOption(new Option("--rows <kind>", "what a spreadsheet's rows are").choices(["creatures", "characters"]))
    .option("--column <heading=key>", "say what a spreadsheet's column is", (pair, all: string[] = []) => [
      ...all,
      pair,
    ])
    .addOption(dataDir)
    .addOption(json)
    .action(async (paths, options) => (await import("./import")).importPaths(root, paths, withFolder(options)));

  program
    .command("sign-in")
    .description("Print a link for a referee who has lost their sign-in")
    .argument("[name]", "the referee; with none, they are listed")
    .option("--public-url <url>", "the address that people use")
    .addOption(dataDir)
    .addOption(json)
    .allowExcessArguments(false)
    .action(async (name, options) => (await import("./sign-in")).signIn(root, name, withFolder(options)));

  for (const [name, summary] of [
    ["backup", "Save everything to one file"],
    ["restore", "Replace everything with a backup, having first saved the present"],
  ] as const) {
    program
      .command(name)
      .description(summary)
      .argument("<file>")
      .addOption(dataDir)
      .addOption(json)
      .allowExcessArguments(false)
      .action(async (file, options) => (await import("./backup"))[name](root, file, withFolder(options)));
  }
  // A reader such as `head` may close the pipe early, which is no fault.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));
  try {
    await program.parseAsync();
  } catch (error) {
    console.error(isRefusal(error) ? error.message : error);
    process.exit(1);
  }
}
