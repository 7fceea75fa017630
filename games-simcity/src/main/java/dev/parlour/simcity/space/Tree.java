package dev.parlour.simcity.space;

/** A tree, which takes up the whole box round its crown. */
public final class Tree extends Structure {
    /** Creates a tree at the default cost of 50. */
    public Tree(SolidPosition position, SolidSize size) {
        this(position, size, 50);
    }

    /** Creates a tree at this cost. */
    public Tree(SolidPosition position, SolidSize size, long cost) {
        super(position, size, cost);
    }

    @Override
    public Kind getKind() {
        return Kind.TREE;
    }
}
