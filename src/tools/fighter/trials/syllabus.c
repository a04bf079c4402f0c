#include "tools/fighter/trials/syllabus.h"

#include "tools/fighter/trials/search.h"

enum { SHAPES_MOST = 6, CLOSE_START = 4, FRESH_TRIES = 200 };
enum { FOR_CLASSIC = 1, FOR_SIMPLE = 2, FOR_BOTH = 3 };

typedef struct {
    TrialTopic topic;
    int controls;
    int stocks, percent_least;
    const char *shape[SHAPES_MOST]; /* the first that works is taken, or the strongest */
} TopicPlan;

/* The last three stand in for any topic that a fighter's moves do not allow. */
static const TopicPlan PLANS[] = {
    {TOPIC_AUTO, FOR_SIMPLE, 0, 90, {"Haaaa", "Haaa", "Haa", "Ha"}},
    {TOPIC_LOW_AUTO, FOR_SIMPLE, 0, 90, {"Laaaa", "Laaa", "Laa", "La"}},
    {TOPIC_CANCEL, FOR_BOTH, 0, 90, {"Hs"}},
    {TOPIC_LIGHTS, FOR_CLASSIC, 0, 85, {"LLS", "LS", "LLC"}},
    {TOPIC_COMMAND, FOR_CLASSIC, 0, 85, {"HCS", "LCS", "HC"}},
    {TOPIC_JUMP_IN, FOR_BOTH, 0, 75, {"JHCS", "JHS", "JHCSF", "JHSFF", "JLS"}},
    {TOPIC_SUPER, FOR_BOTH, 1, 80, {"HCU", "HU"}},
    {TOPIC_SUPER_CANCEL, FOR_BOTH, 2, 70, {"HSU", "HCSU", "HSFU", "HSFFU"}},
    {TOPIC_MAX, FOR_BOTH, 3, 60, {"HMHCU", "HMHU", "HMHS", "MHSU", "MHSS", "MHU"}},
    {TOPIC_CORNER, FOR_BOTH, 3, 50, {"JH*******", "H********", "JHCM*****", "JHM******"}},
    {TOPIC_FOLLOW_UP, FOR_BOTH, 0, 80, {"HSff", "HSf"}},
    {TOPIC_LOW_SUPER, FOR_BOTH, 1, 70, {"LLU", "LU"}},
    {TOPIC_NO_GAUGE, FOR_BOTH, 0, 60, {"H*****"}},
};

static bool find_shape(const Roster *roster, Trial start, const ComboWish *wish, Attempt *found) {
    static const int JUMP_GAPS[] = {110, 140, 80};
    bool jumps = wish->shape[0] == 'J';
    for (int i = 0; i < (jumps ? COUNT_OF(JUMP_GAPS) : 1); i++) {
        start.gap = jumps ? JUMP_GAPS[i] : CLOSE_START;
        if (search_by_hand(roster, &start, wish, found)) {
            return true;
        }
    }
    return false;
}

static bool find_topic(const Roster *roster, Trial start, const TopicPlan *plan,
                       const TrialSet *earlier, Attempt *found) {
    start.topic = plan->topic;
    start.stocks = plan->stocks;
    ComboWish wish = {.percent_least = plan->percent_least,
                      .cancels_into_super = plan->topic == TOPIC_SUPER_CANCEL,
                      .strongest = plan->topic == TOPIC_CORNER || plan->topic == TOPIC_NO_GAUGE,
                      .earlier = earlier};
    found->damage = 0;
    for (int cornered = plan->topic == TOPIC_CORNER; cornered < 2 && !found->damage; cornered++) {
        start.cornered = cornered;
        for (int i = 0; i < SHAPES_MOST && plan->shape[i] && (wish.strongest || !found->damage);
             i++) {
            Attempt attempt;
            wish.shape = plan->shape[i];
            if (find_shape(roster, start, &wish, &attempt) && attempt.damage > found->damage) {
                *found = attempt;
            }
        }
    }
    return found->damage > 0;
}

/* In the order of the topics. */
static void insert(const Roster *roster, const Attempt *found, Syllabus *syllabus) {
    enum { LETTING_GO_TICKS = 8 };
    TrialSet *set = &syllabus->set;
    int at = set->count++;
    for (; at > 0 && set->trial[at - 1].topic > found->trial.topic; at--) {
        set->trial[at] = set->trial[at - 1];
        syllabus->percent[at] = syllabus->percent[at - 1];
    }
    set->trial[at] = found->trial;
    set->trial[at].demo_ticks =
        min_int(max_int(found->pressed_at + LETTING_GO_TICKS, found->landed_at), TRIAL_TICKS_MOST);
    syllabus->percent[at] = attempt_percent(roster, found, FRESH_TRIES, FRESH_TRIES);
}

Syllabus syllabus_choose(const Roster *roster, int character, bool simple) {
    Syllabus syllabus = {0};
    const Trial start = {.character = character, .simple = simple};
    for (int i = 0; i < COUNT_OF(PLANS) && syllabus.set.count < TRIALS_A_SET; i++) {
        Attempt found;
        if (PLANS[i].controls & (simple ? FOR_SIMPLE : FOR_CLASSIC) &&
            find_topic(roster, start, &PLANS[i], &syllabus.set, &found)) {
            insert(roster, &found, &syllabus);
        }
    }
    return syllabus;
}
