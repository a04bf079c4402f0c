# The shipped sprints are committed, because making them takes minutes.

SPRINT_PACKS := $(foreach number,$(shell seq 500),$(BUILD)/sprints/$(number)/route.txt)

.PHONY: sprints bank-sprints

sprints: ## make the 500 shipped sprints again
	$(call need,build)
	+@$(AGAIN) bank-sprints

bank-sprints: $(SPRINT_PACKS)
	$(BUILD)/coinop-tool tower sprint-bank $(BUILD)/sprints assets/baked/sprints.bank

$(BUILD)/sprints/%/route.txt: $(BUILD)/coinop-tool
	$(Q)$< tower sprint $* $(@D) >/dev/null
