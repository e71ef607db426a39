import io.mancala.MancalaException;
import io.mancala.Ruleset;
import io.mancala.rules.Rulesets;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Compiles a user's rulesets for the build, and lists them as services. The arguments are the
 * folder for the classes, and then the source files.
 */
final class OwnRules {
  private OwnRules() {}

  public static void main(String[] args) throws IOException {
    Path classes = Files.createDirectories(Path.of(args[0]));
    List<String> sources = List.of(args).subList(1, args.length);
    compile(sources, classes);
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.write(services.resolve(Ruleset.class.getName()), classNames(sources, classes));

    // A class that is no ruleset, or an id that is taken, would otherwise fail only in the page.
    URL[] path = {classes.toUri().toURL()};
    Thread.currentThread().setContextClassLoader(new URLClassLoader(path));
    try {
      Rulesets.presets().forEach(rules -> Rulesets.parse(rules.id()));
    } catch (MancalaException e) {
      fail(e.getMessage());
    }
  }

  private static void compile(List<String> sources, Path classes) {
    for (String source : sources) {
      if (!source.endsWith(".java") || !Files.isRegularFile(Path.of(source))) {
        fail(source + " is not a Java source file. Usage: build [RULES.java...]");
      }
    }
    List<String> arguments =
        new ArrayList<>(List.of("--release", "17", "-encoding", "UTF-8", "-d", classes.toString()));
    arguments.addAll(sources);
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new))
        != 0) {
      System.exit(1);
    }
  }

  /** Returns the class that each source is named after, whatever its package. */
  private static List<String> classNames(List<String> sources, Path classes) throws IOException {
    List<String> names;
    try (Stream<Path> files = Files.walk(classes)) {
      names =
          files
              .map(file -> classes.relativize(file).toString())
              .filter(file -> file.endsWith(".class"))
              .map(file -> file.replaceFirst("\\.class$", "").replaceAll("[/\\\\]", "."))
              .sorted()
              .toList();
    }
    List<String> named = new ArrayList<>();
    for (String source : sources) {
      String simple = Path.of(source).getFileName().toString().replaceFirst("\\.java$", "");
      if (!named.addAll(
          names.stream().filter(name -> ("." + name).endsWith("." + simple)).toList())) {
        fail(source + " has no class " + simple);
      }
    }
    return named;
  }

  private static void fail(String message) {
    System.err.println(message);
    System.exit(1);
  }
}
