package gauntlet;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** Reads a type of the wire (checker/spec/wire.hpp) as the type that a solution declares. */
final class Slot {
  // A type is one of these, plus LIST for each list around it.
  static final int NOTHING = 0;
  static final int BOOLEAN = 1;
  static final int INTEGER = 2;
  static final int REAL = 3;
  static final int CHARACTER = 4;
  static final int STRING = 5;
  static final int LINKED_LIST = 6;
  static final int TREE = 7;
  static final int NARY_TREE = 8;
  static final int LIST = 16;

  private final int type;
  private final Class<?> held;
  private final Slot element;

  Slot(int type, Type declared) {
    Type bound = declared instanceof WildcardType any ? any.getUpperBounds()[0] : declared;
    this.type = type;
    held = erase(bound);
    element = type < LIST ? null : new Slot(type - LIST, elementOf(bound));
  }

  private static Class<?> erase(Type type) {
    if (type instanceof ParameterizedType generic) {
      return erase(generic.getRawType());
    }
    if (type instanceof GenericArrayType array) {
      return erase(array.getGenericComponentType()).arrayType();
    }
    return type instanceof Class<?> plain ? plain : Object.class;
  }

  private static Type elementOf(Type type) {
    if (type instanceof ParameterizedType generic) {
      return generic.getActualTypeArguments()[0];
    }
    if (type instanceof GenericArrayType array) {
      return array.getGenericComponentType();
    }
    return erase(type).isArray() ? erase(type).getComponentType() : Object.class;
  }

  /** Whether the declared type can hold the wire's. */
  boolean fits() {
    if (type >= LIST) {
      return element.fits()
          && (held.isArray()
              || held.isAssignableFrom(ArrayList.class)
              || held.isAssignableFrom(LinkedList.class));
    }
    if (held == Object.class || type >= LINKED_LIST) {
      return !held.isPrimitive() && !held.isArray();
    }
    if (held == boolean.class || held == Boolean.class) {
      return type == BOOLEAN;
    }
    if (isCharacter() || held.isAssignableFrom(String.class)) {
      return type == CHARACTER || type == STRING;
    }
    boolean isNumber = held.isPrimitive() || Number.class.isAssignableFrom(held);
    return isNumber && (type == INTEGER || type == REAL);
  }

  private boolean isCharacter() {
    return held == char.class || held == Character.class;
  }

  static long integer(ByteBuffer in, int width) {
    return width == 1
        ? in.get()
        : width == 2 ? in.getShort() : width == 4 ? in.getInt() : in.getLong();
  }

  private Object box(long integer) {
    if (held == int.class || held == Integer.class) {
      return (int) integer;
    }
    if (held == long.class || held == Long.class) {
      return integer;
    }
    if (held == short.class || held == Short.class) {
      return (short) integer;
    }
    if (held == byte.class || held == Byte.class) {
      return (byte) integer;
    }
    return held.isAssignableFrom(Integer.class) ? (Object) (int) integer : box((double) integer);
  }

  private Object box(double real) {
    return held == float.class || held == Float.class ? (Object) (float) real : (Object) real;
  }

  Object read(ByteBuffer in) throws ReflectiveOperationException {
    if (type >= LIST) {
      return readList(in);
    }
    if (type >= LINKED_LIST) {
      return Nodes.read(in, type, held);
    }
    if (type >= CHARACTER) {
      byte[] bytes = new byte[type == STRING ? in.getInt() : 1];
      in.get(bytes);
      String text = new String(bytes, StandardCharsets.UTF_8);
      return isCharacter() ? (Object) text.charAt(0) : text;
    }
    if (type == BOOLEAN) {
      return in.get() != 0;
    }
    return type == REAL ? box(in.getDouble()) : box(in.getLong());
  }

  private Object readList(ByteBuffer in) throws ReflectiveOperationException {
    int count = in.getInt();
    int width = element.type == INTEGER ? in.get() : 0;
    if (held == int[].class && width > 0) {
      int[] integers = new int[count];
      for (int at = 0; at < count; at++) {
        integers[at] = (int) integer(in, width);
      }
      return integers;
    }
    List<Object> items = new ArrayList<>(count);
    for (int at = 0; at < count; at++) {
      items.add(width > 0 ? element.box(integer(in, width)) : element.read(in));
    }
    if (!held.isArray()) {
      return held.isInstance(items) ? items : new LinkedList<>(items);
    }
    Object array = Array.newInstance(element.held, count);
    if (array instanceof Object[] objects) {
      return items.toArray(objects);
    }
    for (int at = 0; at < count; at++) {
      Array.set(array, at, items.get(at));
    }
    return array;
  }
}
