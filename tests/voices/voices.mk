.PHONY: test-voices

test-voices: ## play the fighters' calls to a speech recogniser, and measure their pitch
	$(call need,build voices)
	+@$(AGAIN) $(BUILD)/coinop-bake
	python3 tests/voices/listen.py $(BUILD)/coinop-bake
