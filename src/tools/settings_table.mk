.PHONY: settings-table

settings-table: $(BUILD)/coinop-tool ## after a change to a setting: rewrite docs/settings.md's table
	sed '/^| Section |/,$$d' docs/settings.md > $(BUILD)/settings.md
	$(BUILD)/coinop-tool settings >> $(BUILD)/settings.md
	mv $(BUILD)/settings.md docs/settings.md
