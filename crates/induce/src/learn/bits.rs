//! A set of examples, one bit each.

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bits(Vec<u64>);

impl Bits {
    /// The items that pass `test`.
    pub fn of<T: Copy>(items: &[T], test: impl Fn(T) -> bool) -> Self {
        let word = |chunk: &[T]| chunk.iter().rfold(0, |word, &it| word << 1 | u64::from(test(it)));
        Self(items.chunks(64).map(word).collect())
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn members(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(at, word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| 64 * at + rest.trailing_zeros() as usize)
        })
    }

    pub fn shared(&self, other: &Self) -> u32 {
        // The learner's innermost loop, and plain x86-64 has no instruction that counts bits.
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            #[target_feature(enable = "avx2,popcnt")]
            fn quickly(ours: &[u64], theirs: &[u64]) -> u32 {
                count_shared(ours, theirs)
            }
            // SAFETY: the processor has both features.
            return unsafe { quickly(&self.0, &other.0) };
        }
        count_shared(&self.0, &other.0)
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }

    pub fn within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a & !b == 0)
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a & b).collect())
    }

    pub fn or(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a | b).collect())
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a & !b).collect())
    }
}

#[inline(always)]
fn count_shared(ours: &[u64], theirs: &[u64]) -> u32 {
    let mut count = 0;
    for index in 0..ours.len().min(theirs.len()) {
        count += u64::from((ours[index] & theirs[index]).count_ones());
    }
    count as u32
}

impl FromIterator<bool> for Bits {
    fn from_iter<I: IntoIterator<Item = bool>>(bits: I) -> Self {
        let mut words = Vec::new();
        for (index, bit) in bits.into_iter().enumerate() {
            if index % 64 == 0 {
                words.push(0);
            }
            words[index / 64] |= u64::from(bit) << (index % 64);
        }
        Self(words)
    }
}
