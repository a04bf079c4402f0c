.PHONY: fighter-data

fighter-data: all ## after a change to a fighter: make stale demos, trials and the move lists again
	$(BUILD)/coinop-tool fighter record
	$(BUILD)/coinop-tool fighter lists > $(BUILD)/fighter-moves.md
	mv $(BUILD)/fighter-moves.md docs/fighter-moves.md
	$(BUILD)/coinop-tool fighter trials --write
