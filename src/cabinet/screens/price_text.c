#include "cabinet/screens/price_text.h"

Phrase price_text_money(const Till *till, Ui *ui, int units) {
    int cents = settings_number(till->settings, SETTING_UNIT_VALUE);
    if (cents > 0) {
        return till_cash(till->settings, (int64_t)units * cents);
    }
    /* Counted in the smaller coin. A second chute that has never taken one may not exist. */
    int each = settings_number(till->settings, SETTING_CHUTE1_UNITS);
    if (till->books->life.count[BOOK_CHUTE2_PULSES] > 0) {
        each = min_int(each, settings_number(till->settings, SETTING_CHUTE2_UNITS));
    }
    int coins = (units + each - 1) / each;
    return TR_FILL(ui, coins == 1 ? "cabinet.one_coin" : "cabinet.coins", NUMBER(coins));
}

Phrase price_text_request(const Till *till, Ui *ui) {
    const Books *books = till->books;
    if (books_credits(books) == 0 && books->life.count[BOOK_UNITS] == 0) {
        return phrase_format("%s", tr(ui, "cabinet.insert_coin"));
    }
    return TR_FILL(ui, "cabinet.insert_more",
                   price_text_money(till, ui, till_units_short(till, 1)).text);
}

Phrase price_text_start(const Till *till, Ui *ui) {
    int units = till_price_in_units(till, PURCHASE_START);
    return units == 0 ? phrase_format("%s", tr(ui, "cabinet.free_play"))
                      : TR_FILL(ui, "cabinet.price", price_text_money(till, ui, units).text);
}
