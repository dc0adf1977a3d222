import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Calls a Java method; gauntlet_protocol.h has the protocol. The arguments are the method's class
 * and its name. Collections are named in full, as a solution may have classes of the same names.
 */
final class GauntletDriver {
  private GauntletDriver() {}

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    if (System.getenv("GAUNTLET_WATCHED") == null) {
      System.setOut(new PrintStream(OutputStream.nullOutputStream()));
      System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    }
    try (InputStream in = new BufferedInputStream(new FileInputStream("/proc/self/fd/3"));
        OutputStream out = new BufferedOutputStream(new FileOutputStream("/proc/self/fd/4"))) {
      serve(find(Class.forName(arguments[0]), arguments[1]), in, out);
    } catch (InvocationTargetException wrapper) {
      Throwable error = wrapper.getCause();
      StackTraceElement[] frames = error.getStackTrace();
      int own = 0;
      while (own < frames.length
          && !frames[own].getClassName().startsWith("jdk.internal.reflect")) {
        own++;
      }
      error.setStackTrace(Arrays.copyOf(frames, Math.min(own, 30)));
      error.printStackTrace();
      System.exit(1);
    }
  }

  private static Method find(Class<?> owner, String name) throws NoSuchMethodException {
    Method found = null;
    for (Method method : owner.getDeclaredMethods()) {
      Class<?>[] types = method.getParameterTypes();
      if (!method.getName().equals(name) || types.length != 2 || method.isBridge()) {
        continue;
      }
      if (types[0].isAssignableFrom(java.util.ArrayList.class)
          || (found == null && types[0] == int[][].class)) {
        found = method;
      }
    }
    if (found == null) {
      throw new NoSuchMethodException(name + " must take (List<List<Integer>> or int[][], int)");
    }
    found.setAccessible(true);
    return found;
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
    Constructor<?> constructor =
        outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
  }

  private static Object readGrid(InputStream in, int rows, int columns, boolean asArrays)
      throws IOException {
    byte[] cells = in.readNBytes(rows * columns);
    int[][] arrays = new int[asArrays ? rows : 0][columns];
    java.util.List<java.util.List<Integer>> lists = new java.util.ArrayList<>();
    for (int row = 0; row < rows; row++) {
      java.util.List<Integer> list = new java.util.ArrayList<>(asArrays ? 0 : columns);
      for (int column = 0; column < columns; column++) {
        int cell = cells[row * columns + column];
        if (asArrays) {
          arrays[row][column] = cell;
        } else {
          list.add(cell);
        }
      }
      lists.add(list);
    }
    return asArrays ? arrays : lists;
  }

  private static void serve(Method method, InputStream in, OutputStream out)
      throws IOException, ReflectiveOperationException {
    boolean asArrays = method.getParameterTypes()[0].isArray();
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    out.write("ready\n".getBytes(StandardCharsets.UTF_8));
    out.flush();
    for (int rows = in.read(); rows >= 0; rows = in.read()) {
      if (rows == 0) {
        out.flush();
        continue;
      }
      int columns = in.read();
      int health = in.read();
      Object grid = readGrid(in, rows, columns, asArrays);
      Object owner = isStatic ? null : create(method.getDeclaringClass());
      Object result = method.invoke(owner, grid, health);
      String line = String.valueOf(result);
      if (!(result instanceof Boolean)) {
        line = "!" + line.substring(0, Math.min(100, line.length())).replaceAll("\\s+", " ");
      }
      out.write(line.getBytes(StandardCharsets.UTF_8));
      out.write('\n');
    }
  }
}
