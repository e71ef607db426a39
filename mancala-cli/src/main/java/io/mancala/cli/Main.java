package io.mancala.cli;

import io.mancala.MancalaException;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Starts a command, and turns whatever goes wrong into a message and an exit status. */
@Command(
    name = "mancala",
    description = "Mancala rules, referee, solver and opponents.",
    mixinStandardHelpOptions = true,
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "",
      "Exit 0: done. 1: the input breaks the rules. 2: it could not be read, or the call was wrong."
    })
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          ReplayCommand.class,
          ExplainCommand.class,
          CompareCommand.class,
          IdentifyCommand.class,
          RulesCommand.class,
          CheckCommand.class,
          ConformanceCommand.class,
          ContractCommand.class,
          ConvertCommand.class,
          SvgCommand.class,
          PerftCommand.class,
          SolveCommand.class,
          HintCommand.class,
          ReviewCommand.class,
          PuzzleCommand.class,
          LessonCommand.class,
          PlayCommand.class,
          LearnCommand.class,
          MatchCommand.class,
          EngineCommand.class,
          CommandLine.HelpCommand.class,
          AutoComplete.GenerateCompletion.class);

  final Terminal terminal;

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Runs the command line. */
  public static void main(String[] args) {
    System.exit(
        run(
            new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Optional.ofNullable(System.console())
                    .map(Console::charset)
                    .orElse(StandardCharsets.UTF_8)),
            args));
  }

  static int run(Terminal terminal, String... args) {
    CommandLine line = new CommandLine(new Main(terminal));
    // Setting up every command costs a noticeable part of a short run, so only the one named is.
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(Subcommand.class::isAssignableFrom)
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
        .registerConverter(Path.class, Path::of)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOut(terminal.out)
        .setErr(terminal.err)
        .setParameterExceptionHandler((e, arguments) -> wrongCall(terminal, e))
        .setExecutionExceptionHandler((e, command, parsed) -> failure(terminal, e));
    try {
      int status = line.execute(args);
      if (status != Subcommand.UNREADABLE) {
        terminal.requireOpen();
      }
      return status;
    } catch (UncheckedIOException | OutOfMemoryError | StackOverflowError e) {
      return failure(terminal, e);
    } finally {
      terminal.out.flush();
      terminal.err.flush();
    }
  }

  private static int wrongCall(Terminal terminal, CommandLine.ParameterException e) {
    if (e.getCause() instanceof InvalidPathException path) {
      return failure(terminal, path);
    }
    CommandLine command = e.getCommandLine();
    if (command.getParent() == null
        && command.getParseResult() != null
        && command.getParseResult().originalArgs().isEmpty()) {
      command.usage(terminal.err);
      return Subcommand.UNREADABLE;
    }
    terminal.fail(
        e.getMessage() + " (see: " + command.getCommandSpec().qualifiedName() + " --help)");
    CommandLine.UnmatchedArgumentException.printSuggestions(e, terminal.err);
    return Subcommand.UNREADABLE;
  }

  private static int failure(Terminal terminal, Throwable cause) {
    if (cause instanceof InvalidPathException path) {
      return terminal.fail(Terminal.describeName(path));
    }
    if (cause instanceof MancalaException || cause instanceof IllegalArgumentException) {
      return terminal.fail(String.valueOf(cause.getMessage()));
    }
    Throwable unwrapped = cause instanceof UncheckedIOException ? cause.getCause() : cause;
    return terminal.fail(
        unwrapped instanceof IOException e
            ? Terminal.describe(e)
            : cause instanceof OutOfMemoryError
                ? "out of memory; give Java more with -Xmx"
                : "internal error, please report it: " + cause);
  }
}
