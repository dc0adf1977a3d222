using System.Collections;
using System.Text;

namespace Gauntlet;

/// <summary>Reads a type of the wire (checker/spec/wire.hpp) as the type that a solution declares.</summary>
sealed class Slot
{
    // A type is one of these, plus List for each list around it.
    public const int Nothing = 0;
    public const int Boolean = 1;
    public const int Integer = 2;
    public const int Real = 3;
    public const int Character = 4;
    public const int String = 5;
    public const int LinkedList = 6;
    public const int Tree = 7;
    public const int NaryTree = 8;
    public const int List = 16;

    readonly int type;
    readonly Type held;
    readonly Slot element;
    readonly Type list;

    public Slot(int type, Type declared)
    {
        this.type = type;
        held = declared.IsByRef ? declared.GetElementType() : Nullable.GetUnderlyingType(declared) ?? declared;
        if (type < List) return;
        Type inner = held.GetElementType() ?? held.GenericTypeArguments.FirstOrDefault(typeof(object));
        element = new Slot(type - List, inner);
        list = typeof(List<>).MakeGenericType(inner);
    }

    /// <summary>Whether the declared type can hold the wire's.</summary>
    public bool Fits => type switch
    {
        >= List => element.Fits && (held.IsSZArray || held.IsAssignableFrom(list)),
        >= LinkedList => held.IsClass && !held.IsArray && held != typeof(string),
        _ when held == typeof(object) => true,
        Boolean => held == typeof(bool),
        Character or String => held == typeof(char) || held == typeof(string),
        _ => Type.GetTypeCode(held) is >= TypeCode.SByte and <= TypeCode.Decimal,
    };

    public static long ReadInteger(BinaryReader input, int width) => width switch
    {
        1 => input.ReadSByte(),
        2 => input.ReadInt16(),
        4 => input.ReadInt32(),
        _ => input.ReadInt64(),
    };

    object Box(long integer) =>
        held == typeof(int) || held == typeof(object) ? (int)integer : Convert.ChangeType(integer, held);

    public object Read(BinaryReader input)
    {
        if (type >= List) return ReadList(input);
        if (type >= LinkedList) return new Nodes(type, held).Read(input);
        if (type == Boolean) return input.ReadBoolean();
        if (type == Integer) return Box(input.ReadInt64());
        if (type == Real) return Convert.ChangeType(input.ReadDouble(), held);
        string text = Encoding.UTF8.GetString(input.ReadBytes(type == String ? input.ReadInt32() : 1));
        return held == typeof(char) ? text[0] : text;
    }

    object ReadList(BinaryReader input)
    {
        int count = input.ReadInt32();
        int width = element.type == Integer ? input.ReadByte() : 0;
        IList items = Array.CreateInstance(list.GenericTypeArguments[0], count);
        for (int at = 0; at < count; at++)
        {
            if (items is int[] integers && width > 0) integers[at] = (int)ReadInteger(input, width);
            else items[at] = width > 0 ? element.Box(ReadInteger(input, width)) : element.Read(input);
        }
        return held.IsArray ? items : Activator.CreateInstance(list, [items]);
    }
}
