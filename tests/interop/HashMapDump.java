import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Runs operations on a real HashMap, and prints its insides as a line of JSON after each put or remove.
 * The commands are "new [capacity loadFactor]", "put key id" and "remove key". A key is "i" and an Integer,
 * or "s" and four hex digits for each UTF-16 unit of a String. The output names each key by its id.
 */
public class HashMapDump {
  private static final Map<String, Field> FIELDS = new HashMap<>();

  private static Object read(Object object, String className, String name) throws Exception {
    if (!FIELDS.containsKey(name)) {
      Field field = Class.forName("java.util." + className).getDeclaredField(name);
      field.setAccessible(true);
      FIELDS.put(name, field);
    }
    return FIELDS.get(name).get(object);
  }

  private static Object parseKey(String word) {
    if (word.startsWith("i")) return Integer.valueOf(word.substring(1));
    StringBuilder text = new StringBuilder();
    for (int at = 1; at < word.length(); at += 4) text.append((char) Integer.parseInt(word, at, at + 4, 16));
    return text.toString();
  }

  private static String tree(Object node) throws Exception {
    if (node == null) return "null";
    String color = (Boolean) read(node, "HashMap$TreeNode", "red") ? "R" : "B";
    return "[" + ((Map.Entry<?, ?>) node).getValue() + ",\"" + color + "\","
        + tree(read(node, "HashMap$TreeNode", "left")) + "," + tree(read(node, "HashMap$TreeNode", "right")) + "]";
  }

  private static String dump(HashMap<Object, String> map) throws Exception {
    Object[] table = (Object[]) read(map, "HashMap", "table");
    StringJoiner trees = new StringJoiner(",", "{", "}");
    for (int slot = 0; slot < table.length; slot++) {
      if (table[slot] != null && table[slot].getClass().getSimpleName().equals("TreeNode")) {
        trees.add("\"" + slot + "\":" + tree(table[slot]));
      }
    }
    return "{\"capacity\":" + table.length + ",\"threshold\":" + read(map, "HashMap", "threshold")
        + ",\"order\":[" + String.join(",", map.values()) + "],\"trees\":" + trees + "}";
  }

  public static void main(String[] arguments) throws Exception {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    HashMap<Object, String> map = null;
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String[] words = line.split(" ");
      if (words[0].equals("new")) {
        map = words.length == 1
            ? new HashMap<>()
            : new HashMap<>(Integer.parseInt(words[1]), (float) Double.parseDouble(words[2]));
        continue;
      }
      if (words[0].equals("put")) map.put(parseKey(words[1]), words[2]);
      else map.remove(parseKey(words[1]));
      System.out.println(dump(map));
    }
  }
}
