package dev.parlour.simcity.internal.osm;

import dev.parlour.core.InvalidWorldException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Parses OpenStreetMap XML, with its elements in any order. It never loads a DTD or an external entity. */
final class OsmReader {
    /**
     * What a file holds.
     *
     * @param bounds the corners of the areas that were exported, if it names any
     */
    record OsmMap(List<Point> bounds, List<Feature> features) {}

    private record Way(List<Long> nodes, Tags tags) {}

    /** Overpass can give a member's points in place; other files only name its way. */
    private record Member(long way, List<Point> points) {}

    private record Relation(List<Member> members, Tags tags) {}

    private static final Tags NO_TAGS = new Tags(Map.of());

    private final XMLStreamReader xml;
    private final List<Point> bounds = new ArrayList<>();
    private final Map<Long, Point> nodes = new HashMap<>();
    private final Map<Long, Feature> taggedNodes = new LinkedHashMap<>();
    private final Map<Long, Way> ways = new LinkedHashMap<>();
    private final Map<Long, Relation> relations = new LinkedHashMap<>();
    private double firstLongitude = Double.NaN;

    private OsmReader(XMLStreamReader xml) {
        this.xml = xml;
    }

    static OsmMap read(String text) throws InvalidWorldException {
        if (text.contains("<!DOCTYPE")) {
            throw new InvalidWorldException("This file has a DOCTYPE, which could pull in other files. A map has none,"
                    + " but a saved web page does. " + OsmConverter.HOW_TO_EXPORT);
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Every &quot; counts towards these two, and newer JDKs set them low.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", text.length());
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", text.length());
        try {
            return new OsmReader(factory.createXMLStreamReader(new StringReader(text))).readMap();
        } catch (XMLStreamException e) {
            String reason = Tags.label(String.valueOf(e.getMessage()).replaceFirst("(?s)^.*?Message: ", ""));
            throw new InvalidWorldException(
                    e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNumber()),
                    "The map is damaged or cut off here. " + reason + " Export it again.");
        }
    }

    private OsmMap readMap() throws XMLStreamException, InvalidWorldException {
        if (!nextChild() || !xml.getLocalName().equals("osm")) {
            throw error("This XML is not an OpenStreetMap map, which starts with <osm>. " + OsmConverter.HOW_TO_EXPORT);
        }
        while (nextChild()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            boolean isDeleted =
                    attribute("action").equals("delete") || attribute("visible").equals("false");
            switch (isDeleted ? "" : xml.getLocalName()) {
                case "bounds" -> {
                    bounds.add(point("minlat", "minlon"));
                    bounds.add(point("maxlat", "maxlon"));
                    skip();
                }
                case "node", "way", "relation" -> readElement(xml.getLocalName());
                case "remark" -> checkRemark(xml.getElementText());
                default -> skip();
            }
        }
        // Reading to the end finds a second map that was pasted after the first.
        while (xml.hasNext()) {
            xml.next();
        }
        return new OsmMap(bounds, features());
    }

    /** Overpass ends a download that it gave up on with a remark, in a file that is otherwise well formed. */
    private void checkRemark(String remark) throws InvalidWorldException {
        if (remark.contains("error")) {
            throw error("The map is incomplete, as its server says: \"" + Tags.label(remark)
                    + "\". Export it again, or a smaller area.");
        }
    }

    private void readElement(String kind) throws XMLStreamException, InvalidWorldException {
        long id = id("id");
        Point place = kind.equals("node") ? point("lat", "lon") : null;
        Map<String, String> values = new HashMap<>();
        List<Long> refs = new ArrayList<>();
        List<Member> members = new ArrayList<>();
        while (nextChild()) {
            String child = xml.getLocalName();
            if (child.equals("member") && attribute("type").equals("way")) {
                members.add(readMember());
                continue;
            }
            if (child.equals("tag") && Tags.KEYS.contains(attribute("k"))) {
                values.put(attribute("k"), attribute("v"));
            } else if (child.equals("nd")) {
                refs.add(id("ref"));
                if (!attribute("lat").isEmpty()) {
                    nodes.put(id("ref"), point("lat", "lon"));
                }
            }
            skip();
        }
        Tags tags = values.isEmpty() ? NO_TAGS : new Tags(Map.copyOf(values));
        if (place != null) {
            nodes.put(id, place);
            if (!values.isEmpty()) {
                taggedNodes.put(id, new Feature(tags, List.of(List.of(place)), false));
            }
        } else if (kind.equals("way")) {
            // Overpass repeats a way without its tags when a relation has it as a member.
            ways.merge(id, new Way(refs, tags), (first, second) -> values.isEmpty() ? first : second);
        } else if (tags.get("type").equals("multipolygon")) {
            relations.put(id, new Relation(members, tags));
        }
    }

    private Member readMember() throws XMLStreamException, InvalidWorldException {
        Member member = new Member(id("ref"), new ArrayList<>());
        while (nextChild()) {
            if (!attribute("lat").isEmpty()) {
                member.points.add(point("lat", "lon"));
            }
            skip();
        }
        return member;
    }

    private List<Feature> features() {
        List<Feature> features = new ArrayList<>(taggedNodes.values());
        for (Way way : ways.values()) {
            if (!way.tags.values().isEmpty()) {
                features.add(
                        new Feature(way.tags, lines(way), !way.nodes.stream().allMatch(nodes::containsKey)));
            }
        }
        for (Relation relation : relations.values()) {
            List<List<Point>> lines = new ArrayList<>();
            for (Member member : relation.members) {
                Way way = ways.get(member.way);
                if (member.points.size() > 1) {
                    lines.add(member.points);
                } else if (way != null) {
                    lines.addAll(lines(way));
                }
            }
            features.add(new Feature(relation.tags, lines, false));
        }
        return features;
    }

    private List<List<Point>> lines(Way way) {
        List<List<Point>> lines = new ArrayList<>();
        List<Point> line = new ArrayList<>();
        for (long node : way.nodes) {
            Point point = nodes.get(node);
            if (point == null) {
                line = new ArrayList<>();
            } else if (line.add(point) && line.size() == 2) {
                lines.add(line);
            }
        }
        return lines;
    }

    private Point point(String latitude, String longitude) throws InvalidWorldException {
        double east = degrees(longitude, 180);
        firstLongitude = Double.isNaN(firstLongitude) ? east : firstLongitude;
        // A town on the 180th meridian stays in one piece.
        return new Point(east - 360 * Math.rint((east - firstLongitude) / 360), -degrees(latitude, 90));
    }

    private double degrees(String name, int most) throws InvalidWorldException {
        try {
            double degrees = Double.parseDouble(attribute(name));
            if (Math.abs(degrees) <= most) {
                return degrees;
            }
            throw wrong(name, "a number from -" + most + " to " + most);
        } catch (NumberFormatException e) {
            throw wrong(name, "a number of degrees");
        }
    }

    private long id(String name) throws InvalidWorldException {
        try {
            return Long.parseLong(attribute(name));
        } catch (NumberFormatException e) {
            throw wrong(name, "a whole number");
        }
    }

    private String attribute(String name) {
        String value = xml.getAttributeValue(null, name);
        return value == null ? "" : value;
    }

    /** Moves to the next child of the current element, or else to that element's end. */
    private boolean nextChild() throws XMLStreamException {
        do {
            xml.next();
        } while (!xml.isStartElement() && !xml.isEndElement());
        return xml.isStartElement();
    }

    private void skip() throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            depth += nextChild() ? 1 : -1;
        }
    }

    private InvalidWorldException wrong(String name, String expected) {
        return error("The " + name + " of this <" + xml.getLocalName() + "> is \"" + Tags.label(attribute(name))
                + "\", and must be " + expected + ". Export the map again.");
    }

    private InvalidWorldException error(String message) {
        return new InvalidWorldException(xml.getLocation().getLineNumber(), message);
    }
}
