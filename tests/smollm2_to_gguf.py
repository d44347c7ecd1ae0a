"""Convert a SmolLM2 checkpoint from Hugging Face to a Q8_0 GGUF file for llama-server.

usage: python smollm2_to_gguf.py HuggingFaceTB/SmolLM2-1.7B-Instruct out.gguf
needs: pip install gguf numpy huggingface_hub
"""

import json
import struct
import sys
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import hf_hub_download


def tensors(path):
    """Yield (name, float32 array) from a bfloat16 safetensors file."""
    raw = np.memmap(path, dtype=np.uint8, mode="r")
    (size,) = struct.unpack("<Q", raw[:8].tobytes())
    header = json.loads(raw[8 : 8 + size].tobytes())
    header.pop("__metadata__", None)
    for name, entry in header.items():
        assert entry["dtype"] == "BF16", entry["dtype"]
        start, end = (8 + size + offset for offset in entry["data_offsets"])
        bits = raw[start:end].view(np.uint16).astype(np.uint32) << 16
        yield name, bits.view(np.float32).reshape(entry["shape"])


def interleave_rotary(weight, heads):
    """llama.cpp pairs neighbouring rotary dimensions; transformers pairs the two halves."""
    return weight.reshape(heads, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)


def main(repo, out):
    def load(name):
        return json.loads(Path(hf_hub_download(repo, name)).read_text())

    config, tokenizer = load("config.json"), load("tokenizer.json")
    heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]
    writer = gguf.GGUFWriter(out, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(kv_heads)
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

    vocab = tokenizer["model"]["vocab"]
    special = {token["id"] for token in tokenizer["added_tokens"]}
    kinds = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(vocab, key=vocab.get))
    writer.add_token_types(
        [kinds.CONTROL if i in special else kinds.NORMAL for i in range(len(vocab))]
    )
    writer.add_token_merges(
        [m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(load("tokenizer_config.json")["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    q8 = gguf.GGMLQuantizationType.Q8_0
    for name, weight in tensors(hf_hub_download(repo, "model.safetensors")):
        if name.endswith("q_proj.weight"):
            weight = interleave_rotary(weight, heads)
        elif name.endswith("k_proj.weight"):
            weight = interleave_rotary(weight, kv_heads)
        target = names.get_name(name, try_suffixes=(".weight",))
        if weight.ndim == 2:
            writer.add_tensor(target, gguf.quantize(weight, q8), raw_dtype=q8)
        else:
            writer.add_tensor(target, weight)

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
