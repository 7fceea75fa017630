package dev.parlour.launcher.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.parlour.launcher.menu.HedgeGame;
import dev.parlour.launcher.ui.web.TestServer;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Requests to the packaged server, damaged in the body, in the address or anywhere. */
class WebFuzzIT {
    private static final List<String> WORLDS = List.of("city easy", "adventure lost-property", "simcity first-town");
    private static final List<Request> REQUESTS = List.of(
            new Request("menu", "{}"),
            new Request("start", "{'game':'city','world':'classic','seed':'7'}"),
            new Request("upload?game=city&name=a%20b.txt&seed=7", "1 2\ns b\n1\n1\n0 1\n"),
            new Request("form", "{'game':'city','world':'easy','values':{'size':'5x5'}}"),
            new Request("levels", "{'game':'hedge','pack':'lanes','search':'1-3 a'}"),
            new Request("start-todays", "{'game':'city','world':'easy'}"),
            new Request("start-line", "{'line':'Big City - won. Play it: parlour play city easy --seed 7'}"),
            new Request("saves", "{'search':'city','from':0,'reread':true}"),
            new Request("rename", "{'play':'my game','name':'our game'}"),
            new Request("delete", "{'play':'our game'}"),
            new Request("install?game=city&name=c%20d.txt", "1 2\ns b\n1\n1\n0 1\n"),
            new Request("card-pictures", "{'play':'PLAY','panel':0,'knownPictures':[]}"),
            new Request("tool-caption", "{'play':'PLAY','panel':0,'tool':1,'x':5,'y':5,'width':40,'depth':10}"),
            new Request("open", "{'play':'PLAY'}"),
            new Request("send", "{'play':'PLAY','revision':REVISION,'line':'1'}"),
            new Request("send", "{'play':'PLAY','revision':REVISION,'line':'save my game'}"),
            new Request("send", "{'play':'PLAY','revision':REVISION,'line':'load my game'}"),
            new Request("tick", "{'play':'PLAY'}"),
            new Request(
                    "tool",
                    "{'play':'PLAY','revision':REVISION,'panel':0,'tool':1,'x1':5,'y1':5,'x2':45,'y2':5,'instance':'1'}"),
            new Request(
                    "board", "{'play':'PLAY','panel':0,'row':0,'column':1,'rows':4,'columns':5,'knownPictures':['a']}"),
            new Request(
                    "scene",
                    "{'play':'PLAY','camera':'a','since':1,'panel':0,'x':0,'y':0,'width':99,'depth':99,'grain':0.5}"),
            new Request("clock", "{'play':'PLAY','running':true,'speed':3}"),
            new Request("cancel", "{'play':'PLAY'}"),
            new Request("leave", "{'play':'PLAY'}"));

    private record Request(String route, String body) {}

    private record Answer(int status, String body) {}

    private TestServer served;

    @Test
    void requests(@TempDir Path home) throws Exception {
        HedgeGame.install(home);
        try (TestServer started = TestServer.in(home)) {
            served = started;
            List<Object> plays = new ArrayList<>();
            for (String world : WORLDS) {
                String[] ids = world.split(" ", 2);
                plays.add(call("start", Map.of("game", ids[0], "world", ids[1], "seed", "1"))
                        .get("id"));
            }

            Fuzz.assertNoFault("web requests", 300, round -> refusal(round.dice.pick(plays), round));
        }
    }

    private String refusal(Object play, Fuzz.Round round) throws IOException {
        Request request = round.dice.pick(REQUESTS);
        String body = request.body().replace('\'', '"').replace("PLAY", play.toString());
        if (body.contains("REVISION")) {
            body = body.replace(
                    "REVISION", "" + call("open", Map.of("play", play)).get("revision"));
        }
        Answer answer = exchange(
                switch (round.dice.nextInt(6)) {
                    case 0 -> round.damaged(post(request.route(), body));
                    case 1 -> post(round.damaged(request.route()), body);
                    default -> post(request.route(), round.damaged(body));
                });
        assertThat(answer.status()).as(answer.body()).isNotEqualTo(500);
        if (answer.status() != 200) {
            return "HTTP " + answer.status() + " " + answer.body();
        }
        Map<String, Object> json = JSON.std.mapFrom(answer.body());
        Fuzz.requireClear("" + json.getOrDefault("entries", List.of()));
        return (String) json.get("error");
    }

    private Map<String, Object> call(String route, Map<String, Object> body) throws IOException {
        return JSON.std.mapFrom(exchange(post(route, JSON.std.asString(body))).body());
    }

    private String post(String route, String body) {
        return "POST /api/" + route + " HTTP/1.0\r\nHost: " + served.address().getAuthority()
                + "\r\nX-Parlour-Token: " + served.token() + "\r\nContent-Length: " + body.getBytes(UTF_8).length
                + "\r\n\r\n" + body;
    }

    /** The JDK's client would not send a malformed request. One that is cut short may get no answer, which is status 0. */
    private Answer exchange(String request) throws IOException {
        try (Socket socket =
                new Socket(served.address().getHost(), served.address().getPort())) {
            socket.getOutputStream().write(request.getBytes(UTF_8));
            socket.shutdownOutput();
            String answer = new String(socket.getInputStream().readAllBytes(), UTF_8);
            return answer.isEmpty()
                    ? new Answer(0, "")
                    : new Answer(Integer.parseInt(answer.split(" ", 3)[1]), answer.split("\r\n\r\n", 2)[1]);
        }
    }
}
