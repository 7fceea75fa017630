package dev.parlour.adventure.internal.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.parlour.adventure.internal.parser.LineRewriter;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.ParserMemory;
import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.World;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private final AdventurePlay play = mock();
    private final ParserMemory memory = new ParserMemory();

    @BeforeEach
    void giveTheMockAMemory() {
        when(play.memory()).thenReturn(memory);
    }

    @Test
    void theServicesFilesOfferTheGameItsWorldsAndEveryWord() {
        List<String> names = new ArrayList<>();
        for (Command<?> command : ServiceLoader.load(Command.class)) {
            names.addAll(command.usage().names());
        }

        assertThat(ServiceLoader.load(Game.class))
                .extracting(game -> game.info().id())
                .containsExactly("adventure");
        assertThat(ServiceLoader.load(World.class))
                .extracting(world -> world.info().gameId() + " " + world.info().id())
                .containsExactly(
                        "adventure lost-property",
                        "adventure low-water",
                        "adventure second-post",
                        "adventure generated");
        assertThat(String.join(" ", names))
                .isEqualTo(
                        "go walk run head goto climb enter leave exit cross north n south s east e west w northeast ne north-east northwest nw north-west"
                                + " southeast se south-east southwest sw south-west up u down d in out back return look l inventory i inv"
                                + " examine x read search inspect say answer whisper shout yell do exits map hint hints again g take get pick grab"
                                + " drop put give show offer insert throw remove use open close lock unlock light switch wear dig cut tie fill burn"
                                + " push pull move lift turn press touch rub knock listen smell taste talk ask tell greet wake"
                                + " jump swim hide wave kiss hit kick break attack kill wait z sleep sit stand eat drink");
    }

    @Test
    void walkingReturnsWhatHappened() {
        when(play.go("up")).thenReturn(Reply.changed("Attic"));

        assertThat(new MainCommands.UpDownInOut().run(play, Input.of("up"))).isEqualTo(Reply.changed("Attic"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"n", "north", "north east"})
    void aBareDirectionIsPassedOnWhole(String line) {
        when(play.go(line)).thenReturn(Reply.changed("Attic"));

        new MainCommands.NorthSouthEastWest().run(play, Input.of(line));

        verify(play).go(line);
    }

    @Test
    void exitsTellsTheWaysThatTheStateKnows() {
        when(play.exits()).thenReturn(List.of("north", "up"));

        assertThat(new MainCommands.Exits().run(play, Input.of("exits")))
                .isEqualTo(Reply.noted("You can go north or up."));
    }

    @Test
    void inventoryDescribesEveryObjectCarried() {
        when(play.inventory()).thenReturn(List.of("key"));
        when(play.nameOf("key")).thenReturn("brass key");
        when(play.descriptionOf("key")).thenReturn("Green with salt.");

        assertThat(new MainCommands.Inventory().run(play, Input.of("i")))
                .isEqualTo(Reply.noted("You are carrying:", "brass key: Green with salt."));
    }

    @Test
    void againRepeatsTheLastCommandThatWasNotRefused() {
        when(play.go("up")).thenReturn(Reply.changed("Attic"));
        when(play.go("down")).thenReturn(Reply.refused("The hatch is shut."));

        new MainCommands.UpDownInOut().run(play, Input.of("up"));
        new MainCommands.UpDownInOut().run(play, Input.of("down"));

        assertThat(LineRewriter.rewrite(play, "again")).isEqualTo("up");
    }

    @Test
    void anEmptyInventorySaysSo() {
        assertThat(new MainCommands.Inventory().run(play, Input.of("i")))
                .isEqualTo(Reply.noted("You are carrying nothing."));
    }

    @Test
    void inventoryRefusesArguments() {
        assertThat(new MainCommands.Inventory().run(play, Input.of("i spy")))
                .isEqualTo(Reply.refused("Type \"i\" on its own, without \"spy\"."));
        verify(play, never()).inventory();
    }
}
