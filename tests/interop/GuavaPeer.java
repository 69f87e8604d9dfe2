import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnel;
import com.google.common.hash.Funnels;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.Function;

/**
 * Answers one job a line: funnel, capacity, rate, another side's filter in hex, items to put, and
 * probes, parted by tabs. It prints its own filter of the items, put's results, and what the other
 * side's filter says of the probes. Strings travel as the hex of their UTF-16, which keeps lone
 * surrogates.
 */
public class GuavaPeer {
  private static final HexFormat HEX = HexFormat.of();

  public static void main(String[] args) throws IOException {
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
    for (String line; (line = input.readLine()) != null; ) {
      String[] job = line.split("\t");
      switch (job[0]) {
        case "int" -> answer(job, Funnels.integerFunnel(), Integer::valueOf);
        case "long" -> answer(job, Funnels.longFunnel(), Long::valueOf);
        case "bytes" -> answer(job, Funnels.byteArrayFunnel(), HEX::parseHex);
        default -> answer(job, Funnels.stringFunnel(StandardCharsets.UTF_8), GuavaPeer::text);
      }
    }
  }

  private static String text(String hex) {
    return ByteBuffer.wrap(HEX.parseHex(hex)).asCharBuffer().toString();
  }

  private static <T> void answer(String[] job, Funnel<T> funnel, Function<String, T> read)
      throws IOException {
    var own = BloomFilter.create(funnel, Long.parseLong(job[1]), Double.parseDouble(job[2]));
    var other = BloomFilter.readFrom(new ByteArrayInputStream(HEX.parseHex(job[3])), funnel);
    String puts = replies(job[4], read.andThen(own::put));
    String finds = replies(job[5], read.andThen(other::mightContain));
    var saved = new ByteArrayOutputStream();
    own.writeTo(saved);
    System.out.println(String.join("\t", HEX.formatHex(saved.toByteArray()), puts, finds));
  }

  private static String replies(String items, Function<String, Boolean> call) {
    var replies = new StringBuilder();
    Arrays.stream(items.split(",", -1)).forEach(item -> replies.append(call.apply(item) ? 1 : 0));
    return replies.toString();
  }
}
