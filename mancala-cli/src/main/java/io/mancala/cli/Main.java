package io.mancala.cli;

import io.mancala.IllegalMoveException;
import io.mancala.MancalaException;
import io.mancala.notation.IllegalRecordException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Starts a command, and turns whatever goes wrong into a message and an exit status. */
@Command(
    name = "mancala",
    description = "Mancala rules, referee, solver and opponents.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "",
      "Exit 0: done. 1: the input breaks the rules. 2: it could not be read, or the call was wrong."
    })
public final class Main {
  private static final List<Class<? extends Subcommand>> COMMANDS =
      List.of(
          ReplayCommand.class,
          ExplainCommand.class,
          CompareCommand.class,
          IdentifyCommand.class,
          RulesCommand.class,
          CheckCommand.class,
          ConformanceCommand.class,
          ConvertCommand.class,
          SvgCommand.class,
          PerftCommand.class,
          SolveCommand.class,
          HintCommand.class,
          ReviewCommand.class,
          PuzzleCommand.class,
          PlayCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private Main() {}

  /** Runs the command line. */
  public static void main(String[] args) {
    System.exit(
        run(
            new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err)),
            args));
  }

  static int run(Terminal terminal, String... args) {
    CommandLine line = new CommandLine(new Main());
    // Setting up every command costs a noticeable part of a short run, so only the one named is.
    List<Class<? extends Subcommand>> named =
        COMMANDS.stream()
            .filter(
                type -> args.length > 0 && type.getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    line.getCommandSpec()
        .version(
            "mancala "
                + Objects.toString(
                    Main.class.getPackage().getImplementationVersion(), "(unpackaged)"));
    line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOut(terminal.out)
        .setErr(terminal.err);
    try {
      CommandLine.ParseResult parsed = line.parseArgs(args);
      if (CommandLine.printHelpIfRequested(parsed)) {
        terminal.requireOpen();
        return Subcommand.DONE;
      }
      if (!parsed.hasSubcommand()) {
        line.usage(terminal.err);
        return Subcommand.UNREADABLE;
      }
      int status = ((Subcommand) parsed.subcommand().commandSpec().userObject()).run(terminal);
      terminal.requireOpen();
      return status;
    } catch (CommandLine.ParameterException e) {
      return terminal.fail(
          e.getMessage()
              + " (see: "
              + e.getCommandLine().getCommandSpec().qualifiedName()
              + " --help)");
    } catch (IllegalRecordException | IllegalMoveException e) {
      terminal.fail("illegal " + e.getMessage());
      return Subcommand.BREAKS_RULES;
    } catch (MancalaException | IllegalArgumentException e) {
      return terminal.fail(String.valueOf(e.getMessage()));
    } catch (UncheckedIOException e) {
      return terminal.fail(Terminal.describe(e.getCause()));
    } catch (IOException e) {
      return terminal.fail(Terminal.describe(e));
    } catch (OutOfMemoryError e) {
      return terminal.fail("out of memory; give Java more with -Xmx");
    } catch (RuntimeException | StackOverflowError e) {
      return terminal.fail("internal error, please report it: " + e);
    } finally {
      terminal.out.flush();
      terminal.err.flush();
    }
  }
}
