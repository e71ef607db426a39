package io.mancala.render;

import io.mancala.Cell;
import io.mancala.Clause;
import io.mancala.Layout;
import io.mancala.Ruleset;
import io.mancala.Trait;
import io.mancala.Wording;
import io.mancala.rules.GameOption;
import io.mancala.rules.Rulesets;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a client is sent once about its rules: their clauses, their board and their options. */
final class RulesView {
  private final Ruleset rules;
  private final Wording wording;

  RulesView(Ruleset rules, Wording wording) {
    this.rules = rules;
    this.wording = wording;
  }

  Data data() {
    return new Data()
        .put("rules", rules.id())
        .put("start", rules.start())
        .put("name", rules.displayName(wording))
        .put("pits", rules.pits())
        .put("seeds", rules.seeds())
        .put("allowsCounting", rules.allowsCounting())
        .put("allowsTakeBacks", rules.allowsTakeBacks())
        .put(
            "clauses",
            Stream.concat(Clause.general().stream(), rules.clauses().stream()).map(this::clause))
        .put("bothWays", rules.traits().has(Trait.BOTH_WAYS))
        .put("storesShrink", rules.traits().has(Trait.STORES_SHRINK))
        .put("rounds", rules.rounds().isPresent())
        .put("layout", layout(rules.layout()))
        .putEach("options", Rulesets.options(rules), this::option);
  }

  private Data clause(Clause clause) {
    return new Data()
        .put("id", clause.id())
        .put("summary", clause.summary(wording))
        .put("text", clause.text(wording))
        .put("citation", rules.cite(clause, wording));
  }

  private Data layout(Layout layout) {
    Data mark =
        new Data()
            .put("name", layout.mark())
            .put("label", layout.mark(wording))
            .put("symbol", layout.symbol())
            .put("worth", layout.worth());
    return new Data()
        .put("columns", layout.columns())
        .put("mark", mark)
        .putEach("cells", layout.cells(), cell -> cell(layout, cell));
  }

  private Data cell(Layout layout, Cell cell) {
    return new Data()
        .put("side", cell.side())
        .put("pit", cell.pit())
        .put("neutral", cell.isNeutral())
        .put("row", layout.row(cell))
        .put("column", layout.column(cell))
        .put("name", cell.toString(wording));
  }

  private Data option(GameOption option) {
    Set<String> choices = new LinkedHashSet<>(option.commonChoices());
    choices.add(option.get(rules));
    Function<String, Data> labelled =
        choice -> new Data().put("value", choice).put("label", option.label(choice, wording));
    return new Data()
        .put("id", option.id())
        .put("label", option.label(wording))
        .put("value", option.get(rules))
        .putEach("choices", choices, labelled);
  }
}
