# Benchmarks of the real card in QEMU. ONLY=text keeps the files whose name holds that text.

# What the benchmarks need in their guests. Other *.mk files of this folder add to it.
BENCH_VM_NEEDS += $(BUILD)/coinop.img $(BUILD)/arm64/vm/agent

.PHONY: bench-vm run-vm-benchmarks

bench-vm: ## arm64 instructions, lag, missed frames, boot and memory, in QEMU (slow)
	$(call need,build cross image vm)
	+@$(AGAIN) run-vm-benchmarks

run-vm-benchmarks: $(PROGRAMS) $$(BENCH_VM_NEEDS)
	@PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=tests/card:tests/vm:tests/vm/image COINOP_BUILD=$(BUILD) \
		python3 tests/bench/run.py --only '$(ONLY)'
