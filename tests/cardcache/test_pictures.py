from PIL import Image

from cardcache import CardKey
from cardcache.pictures import Pictures


def test_the_picture_shown_longest_ago_makes_room():
    size = (10, 10)
    first, second, third = (CardKey(name) for name in "ABC")
    pictures = Pictures(budget=800)
    pictures.put(first, size, Image.new("RGBA", size))
    pictures.put(second, size, Image.new("RGBA", size))
    pictures.get(first, size)
    pictures.put(third, size, Image.new("RGBA", size))
    assert [pictures.get(key, size) is not None for key in (first, second, third)] == [True, False, True]
