package io.mancala.cli;

import io.mancala.MancalaException;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles one source file that the user has named, and makes an instance of its class. */
final class JavaSource extends ClassLoader {
  private final Map<String, byte[]> classes = new TreeMap<>();

  private JavaSource() {
    super(JavaSource.class.getClassLoader());
  }

  /**
   * Returns an instance of the file's one class of a type. The compiler's errors go to the
   * terminal.
   */
  static <T> T load(Path file, Class<T> type, Terminal terminal) throws IOException {
    return instance(find(file, type, terminal), file.toString());
  }

  /** Returns that class, and runs none of its code. */
  static <T> Class<? extends T> find(Path file, Class<T> type, Terminal terminal)
      throws IOException {
    terminal.open(file.toString()).close();
    JavaSource source = new JavaSource();
    Path folder = Files.createTempDirectory("mancala");
    try {
      compile(file, folder, terminal);
    } finally {
      try (Stream<Path> made = Files.walk(folder)) {
        for (Path path : made.sorted(Comparator.reverseOrder()).toList()) {
          if (path.toString().endsWith(".class")) {
            String name =
                folder
                    .relativize(path)
                    .toString()
                    .replaceAll("\\.class$", "")
                    .replaceAll("[/\\\\]", ".");
            source.classes.put(name, Files.readAllBytes(path));
          }
          Files.delete(path);
        }
      }
    }
    return source.only(file, type);
  }

  private static void compile(Path file, Path folder, Terminal terminal) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new MancalaException(
          "to compile " + file + ", run this with a JDK and not just a Java runtime");
    }
    StringWriter errors = new StringWriter();
    List<String> options =
        List.of(
            "-proc:none",
            "-sourcepath",
            "",
            "-cp",
            System.getProperty("java.class.path"),
            "-d",
            folder.toString());
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      if (!compiler
          .getTask(errors, files, null, options, null, files.getJavaFileObjects(file))
          .call()) {
        terminal.note(errors.toString().stripTrailing().replace("\r", ""));
        throw new MancalaException(file + " does not compile");
      }
    }
  }

  private <T> Class<? extends T> only(Path file, Class<T> type) {
    try {
      List<Class<?>> found = new ArrayList<>();
      for (String name : classes.keySet()) {
        Class<?> each = loadClass(name);
        if (type.isAssignableFrom(each)
            && !Modifier.isAbstract(each.getModifiers())
            && !each.isAnonymousClass()) {
          found.add(each);
        }
      }
      if (found.size() != 1) {
        throw new MancalaException(
            file
                + " must have one class that is a "
                + type.getSimpleName()
                + ", but has "
                + found.size());
      }
      return found.get(0).asSubclass(type);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Makes an instance of a user's class, which errors call by the name of its source. */
  static <T> T instance(Class<T> type, String source) {
    try {
      Constructor<T> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      throw new MancalaException(source + " failed to start: " + e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new MancalaException(
          "the class in " + source + " needs a constructor that takes no arguments");
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    if (bytes == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, bytes, 0, bytes.length);
  }
}
