.PHONY: house-ghosts

# STYLE:RATING-FIGHTER. A ghost names its moves, so these need no remaking when move data changes.
HOUSE_GHOSTS := show-off:0600-fenn masher:0850-mammoth jumper:0950-juno zoner:1050-isha \
	turtle:1250-tarn rusher:1400-bram

house-ghosts: $(BUILD)/coinop-tool ## teach the house ghosts again
	for ghost in $(HOUSE_GHOSTS); do \
		$(BUILD)/coinop-tool fighter teach "$${ghost%:*}" "$${ghost##*-}" \
			"assets/ghosts/$${ghost#*:}.ghost" || exit 1; \
	done
