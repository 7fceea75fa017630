import java.nio.file.Path;
import org.pf4j.DefaultPluginManager;
import org.pf4j.ExtensionPoint;
import org.pf4j.PluginManager;

/** The least menu that PF4J can show: it loads a folder of jars, and prints a title from each. */
public final class Pf4jMenu {
    /** What each jar implements. */
    public interface Titled extends ExtensionPoint {
        String title();
    }

    private Pf4jMenu() {}

    public static void main(String[] arguments) {
        PluginManager plugins = new DefaultPluginManager(Path.of(arguments[0]));
        plugins.loadPlugins();
        plugins.startPlugins();
        plugins.getExtensions(Titled.class).forEach(game -> System.out.println(game.title()));
        System.out.println("Quit");
    }
}
