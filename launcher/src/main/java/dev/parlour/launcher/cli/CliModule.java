package dev.parlour.launcher.cli;

import com.google.inject.AbstractModule;

/** Binds the one {@link Action} that the command line asks for, so that no other is even loaded. */
public final class CliModule extends AbstractModule {
    private final Arguments arguments;

    public CliModule(Arguments arguments) {
        this.arguments = arguments;
    }

    @Override
    protected void configure() {
        bind(Arguments.class).toInstance(arguments);
        bind(Action.class).to(arguments.verb().action);
    }
}
