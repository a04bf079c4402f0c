/* Arithmetic as authors type it, with or without spaces. It ends before the first word that
 * cannot go on with it. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "games/tower/pack/reader.h"

enum { PERCENT = 100, BRACKETS_DEEPEST = 8 };

typedef struct {
    PackReader *reader;
    const char *rest; /* of the word in hand */
    int uses;
    const FormulaTerm *target; /* what 100% stands for, if anything */
    bool starts_with_target;
    int depth;
    TowerFormula formula;
} FormulaReader;

static const struct {
    const char *word;
    int use;
    FormulaTerm term;
} OWN_WORDS[] = {
    {"hp", USES_CLIMB, {TERM_STAT, STAT_HP, TILE_HERO}},
    {"atk", USES_CLIMB, {TERM_STAT, STAT_ATK, TILE_HERO}},
    {"def", USES_CLIMB, {TERM_STAT, STAT_DEF, TILE_HERO}},
    {"gold", USES_CLIMB, {TERM_STAT, STAT_GOLD, TILE_HERO}},
    {"poisoned", USES_CLIMB, {TERM_POISONED}},
    {"weak", USES_CLIMB, {TERM_WEAK}},
    {"zone", USES_ZONE, {TERM_ZONE}},
    {"purchases", USES_PURCHASES, {TERM_PURCHASES}},
};

static int find_own_word(const char *word) {
    for (int i = 0; i < COUNT_OF(OWN_WORDS); i++) {
        if (strcasecmp(OWN_WORDS[i].word, word) == 0) {
            return i;
        }
    }
    return -1;
}

bool formula_knows_word(const char *word) {
    return find_own_word(word) >= 0;
}

static FormulaReader formula_reader(PackReader *reader, int uses) {
    return (FormulaReader){reader, "", uses, .formula = {reader->pack->term_count}};
}

static void fail(FormulaReader *in, Error problem) {
    lines_raise(&in->reader->lines, problem);
    in->rest = "";
}

static void emit(FormulaReader *in, FormulaTerm term) {
    TowerPack *pack = in->reader->pack;
    if (in->formula.count == FORMULA_TERMS_MOST) {
        fail(in, PROBLEM("the formula has more than the limit of {1} parts", FORMULA_TERMS_MOST));
        return;
    }
    pack->term = memory_grow(pack->term, (size_t)pack->term_count, sizeof *pack->term);
    pack->term[pack->term_count++] = term;
    in->formula.count++;
}

static const char *ahead(FormulaReader *in) {
    return in->rest[0] ? in->rest : lines_peek(&in->reader->lines);
}

static void advance(FormulaReader *in, size_t length) {
    in->rest = (in->rest[0] ? in->rest : lines_word(&in->reader->lines, "the amount")) + length;
}

static bool take(FormulaReader *in, const char *sign) {
    bool found = strncmp(ahead(in), sign, strlen(sign)) == 0;
    if (found) {
        advance(in, strlen(sign));
    }
    return found;
}

/* `ID.STAT`, where the ID is `hero` or a monster's. */
static bool find_stat(const PackReader *reader, const char *name, FormulaTerm *term) {
    const char *dot = strrchr(name, '.');
    int stat = dot ? find_own_word(dot + 1) : -1;
    if (stat < 0 || OWN_WORDS[stat].term.kind != TERM_STAT) {
        return false;
    }
    Phrase owner = phrase_format("%.*s", (int)(dot - name), name);
    *term = OWN_WORDS[stat].term;
    if (strcasecmp(owner.text, "hero") != 0) {
        term->tile = reader_find_tile(reader, owner.text);
    }
    return term->tile == TILE_HERO || tile_is_monster(term->tile);
}

static bool find_in_climb(const PackReader *reader, const char *name, FormulaTerm *term) {
    int number = reader_find_number(reader, name);
    Tile tile = reader_find_tile(reader, name);
    *term = number >= 0 ? (FormulaTerm){TERM_NUMBER, number} : (FormulaTerm){TERM_HELD, 0, tile};
    bool is_carried = tile_is_item(tile) && (tile < TILE_GEM_RED || tile > TILE_GOLD);
    return number >= 0 || is_carried || find_stat(reader, name, term);
}

static void refuse_value(FormulaReader *in, const char *word) {
    const TowerPack *pack = in->reader->pack;
    Phrase list = {"12"};
    for (int i = 0; i < COUNT_OF(OWN_WORDS); i++) {
        if (OWN_WORDS[i].use & in->uses) {
            list_word(&list, OWN_WORDS[i].word);
        }
    }
    if (in->uses & USES_CLIMB) {
        list_word(&list, "ITEM MONSTER.STAT");
        for (int i = 0; i < pack->number_count; i++) {
            list_word(&list, pack->number[i]);
        }
    }
    fail(in, word[0] ? PROBLEM("unknown {1} '{2}'; expected one of: {3}", PROBLEM("value"), word,
                               list.text)
                     : PROBLEM("the formula stops short; expected one of: {1}", list.text));
}

static void read_named_value(FormulaReader *in) {
    const char *start = ahead(in);
    size_t length = strcspn(start, "+-*/()<>=!%");
    Phrase name = phrase_format("%.*s", length > 0 ? (int)length : 1, start);
    int own = find_own_word(name.text);
    FormulaTerm term;
    if (own >= 0 && (OWN_WORDS[own].use & in->uses)) {
        term = OWN_WORDS[own].term;
    } else if (!(in->uses & USES_CLIMB) || !find_in_climb(in->reader, name.text, &term)) {
        refuse_value(in, name.text);
        return;
    }
    advance(in, length);
    emit(in, term);
}

/* Returns whether a percent sign followed. */
static bool read_constant(FormulaReader *in) {
    const char *start = ahead(in);
    char *end = NULL;
    long value = strtol(start, &end, 10);
    if (value > STAT_MOST || *end == '.' || isalpha((unsigned char)*end)) {
        fail(in, PROBLEM("{1} must be a whole number from {2} to {3}, not '{4}'",
                         PROBLEM("the amount"), 0, STAT_MOST, start));
        return false;
    }
    advance(in, (size_t)(end - start));
    emit(in, (FormulaTerm){TERM_CONSTANT, (int)value});
    return take(in, "%");
}

/* Turns `VALUE N` into N percent of that value. */
static void emit_percentage(FormulaReader *in) {
    emit(in, (FormulaTerm){TERM_TIMES});
    emit(in, (FormulaTerm){TERM_CONSTANT, PERCENT});
    emit(in, (FormulaTerm){TERM_DIVIDED});
}

static void read_sum(FormulaReader *in);

// NOLINTNEXTLINE(misc-no-recursion): brackets go only BRACKETS_DEEPEST deep
static void read_value(FormulaReader *in) {
    bool negative = !in->starts_with_target && !take(in, "+") && take(in, "-");
    if (in->starts_with_target) {
        in->starts_with_target = false;
        emit(in, *in->target);
    } else if (in->depth < BRACKETS_DEEPEST && take(in, "(")) {
        in->depth++;
        read_sum(in);
        in->depth--;
        if (!take(in, ")")) {
            fail(in, PROBLEM("a bracket is not closed"));
        }
    } else if (!isdigit((unsigned char)ahead(in)[0])) {
        read_named_value(in);
    } else if (read_constant(in)) {
        if (!in->target) {
            fail(in, PROBLEM("a percentage of what? Write it as in 'hp * 50%'"));
            return;
        }
        emit(in, *in->target);
        emit_percentage(in);
    }
    if (negative) {
        emit(in, (FormulaTerm){TERM_CONSTANT, -1});
        emit(in, (FormulaTerm){TERM_TIMES});
    }
}

// NOLINTNEXTLINE(misc-no-recursion): as above
static void read_product(FormulaReader *in) {
    read_value(in);
    for (bool times = false; (times = take(in, "*")) || take(in, "/");) {
        TermKind kind = times ? TERM_TIMES : TERM_DIVIDED;
        if (!isdigit((unsigned char)ahead(in)[0])) {
            read_value(in);
            emit(in, (FormulaTerm){kind});
            continue;
        }
        bool is_zero = strtol(ahead(in), NULL, 10) == 0;
        bool is_percentage = read_constant(in);
        if (!times && (is_zero || is_percentage)) {
            fail(in, PROBLEM("divide by a whole number above 0"));
        } else if (is_percentage) {
            emit_percentage(in);
        } else {
            emit(in, (FormulaTerm){kind});
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): as above
static void read_sum(FormulaReader *in) {
    read_product(in);
    for (bool plus = false; (plus = take(in, "+")) || take(in, "-");) {
        read_product(in);
        emit(in, (FormulaTerm){plus ? TERM_PLUS : TERM_MINUS});
    }
}

static void refuse_sign(FormulaReader *in, const char *allowed) {
    fail(in,
         PROBLEM("unknown {1} '{2}'; expected one of: {3}", PROBLEM("sign"), ahead(in), allowed));
}

static TowerFormula finish(FormulaReader *in) {
    if (in->rest[0]) {
        refuse_sign(in, "+ - * /");
    }
    return in->formula;
}

TowerFormula read_formula(PackReader *reader, int uses) {
    FormulaReader in = formula_reader(reader, uses);
    take(&in, "=");
    read_sum(&in);
    return finish(&in);
}

TowerFormula read_new_value(PackReader *reader, FormulaTerm target) {
    FormulaReader in = formula_reader(reader, USES_ALL);
    in.target = &target;
    in.starts_with_target = !take(&in, "=");
    if (in.starts_with_target && strspn(ahead(&in), "+-*/") == 0) {
        refuse_sign(&in, "= + - * /");
    }
    read_sum(&in);
    return finish(&in);
}

TowerFormula read_comparison(PackReader *reader, const char *first_word) {
    static const struct {
        const char *sign;
        TermKind kind;
    } COMPARISONS[] = {{"<=", TERM_AT_MOST}, {">=", TERM_AT_LEAST}, {"!=", TERM_UNEQUAL},
                       {"==", TERM_EQUAL},   {"=", TERM_EQUAL},     {"<", TERM_LESS},
                       {">", TERM_MORE}};
    FormulaReader in = formula_reader(reader, USES_ALL);
    in.rest = first_word;
    read_sum(&in);
    for (int i = 0; i < COUNT_OF(COMPARISONS); i++) {
        if (take(&in, COMPARISONS[i].sign)) {
            read_sum(&in);
            emit(&in, (FormulaTerm){COMPARISONS[i].kind});
            return finish(&in);
        }
    }
    if (ahead(&in)[0]) {
        refuse_sign(&in, "< <= = != >= > + - * /");
    }
    return in.formula;
}

TowerFormula formula_of_holding(PackReader *reader, TowerGoods goods) {
    FormulaReader in = formula_reader(reader, USES_ALL);
    emit(&in, tile_is_stat(goods.tile) ? (FormulaTerm){TERM_STAT, goods.tile - TILE_HP, TILE_HERO}
                                       : (FormulaTerm){TERM_HELD, 0, goods.tile});
    emit(&in, (FormulaTerm){TERM_CONSTANT, goods.count});
    emit(&in, (FormulaTerm){TERM_AT_LEAST});
    return in.formula;
}
